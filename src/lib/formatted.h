/* Marks a function whose second argument is a format as for printf, so that calls are checked. */
#ifndef LIB_FORMATTED_H
#define LIB_FORMATTED_H

#if defined(__MINGW32__) && !defined(__clang__)
#define FORMATTED __attribute__((format(gnu_printf, 2, 3)))
#elif defined(__GNUC__)
#define FORMATTED __attribute__((format(printf, 2, 3)))
#else
#define FORMATTED
#endif

#endif
