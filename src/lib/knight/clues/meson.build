lib_sources += files(
)
