#include "support/command.h"

#include "support/check.h"
#include "text/sink.h"

#include <sys/wait.h>
#include <unistd.h>

static char scratch[64];

static const char *from_meson(const char *variable) {
    const char *value = getenv(variable);
    require(value);
    return value;
}

static void put_program_on_path(void) {
    static bool done;
    if (done) return;
    const char *program = from_meson("PUZZLES_PROGRAM");
    const char *slash = strrchr(program, '/');
    require(slash);
    struct sink path = {0};
    sink_print(&path, "%.*s:%s%c", (int)(slash - program), program, from_meson("PATH"), '\0');
    setenv("PATH", path.bytes, 1);
    sink_free(&path);
    done = true;
}

int enter_scratch(void **state) {
    (void)state;
    snprintf(scratch, sizeof scratch, "/tmp/puzzles-test-XXXXXX");
    require(mkdtemp(scratch) && chdir(scratch) == 0);
    setenv("HOME", scratch, 1);
    setenv("XDG_STATE_HOME", phrase_of("%s/state", scratch).text, 1);
    put_program_on_path();
    return 0;
}

int leave_scratch(void **state) {
    (void)state;
    require(chdir("/") == 0);
    return shell("chmod -R u+rwX %s && rm -rf %s", scratch, scratch).status;
}

static char *read_and_close(FILE *file) {
    struct sink text = {0};
    char block[4096];
    rewind(file);
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        sink_write(&text, block, count);
    sink_write(&text, "", 1);
    fclose(file);
    return text.bytes;
}

struct outcome shell(const char *format, ...) {
    static char *out_text, *err_text;
    char line[16384];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    FILE *out = tmpfile(), *err = tmpfile();
    require((size_t)length < sizeof line && out && err);

    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        if (freopen("/dev/null", "r", stdin)) execlp("sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    require(child > 0 && waitpid(child, &status, 0) == child);
    free(out_text);
    free(err_text);
    out_text = read_and_close(out);
    err_text = read_and_close(err);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            out_text, err_text};
}

char *file_text(const char *path) {
    FILE *file = fopen(path, "rb");
    return file ? read_and_close(file) : NULL;
}

void put_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    require(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

struct phrase source_path(const char *name) {
    return phrase_of("%s/%s", from_meson("PUZZLES_SOURCE"), name);
}
