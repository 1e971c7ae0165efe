/* Disks and folders that fail, and then perhaps recover. */
#include "saving/stores.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static int syncs, sync_error;

/* Takes the place of the C library's in this program. */
int fsync(int fd) {
    (void)fd;
    syncs++;
    errno = sync_error;
    return sync_error ? -1 : 0;
}

/* A limit on the size of files stands in for a full disk: a write stops partway, and then fails. */
static void limit_files_to(rlim_t bytes) {
    struct rlimit limit;
    require(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

static void free_the_disk(void) {
    limit_files_to(RLIM_INFINITY);
}

static void assert_trouble(const struct store *store, const char *cause) {
    const char *trouble = store_trouble(store);
    require(trouble);
    assert_contains(trouble, "cannot be saved");
    assert_contains(trouble, cause);
}

/* One queen is saved and four are not. The disk is left full. */
static struct store *play_onto_a_full_disk(void) {
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8");
    limit_files_to(save_size() + 5);
    place(store, PUZZLES_QUEENS, "c7 e6 g5 b4");
    return store;
}

static void a_freed_disk_is_used_at_exit(void **state) {
    (void)state;
    struct store *store = play_onto_a_full_disk();
    free_the_disk();
    assert_trouble(store, strerror(EFBIG));
    assert_resumes(PUZZLES_QUEENS, "8x8 a8");
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7 e6 g5 b4");
    assert_reachable(PUZZLES_QUEENS, "8x8 a8 c7 e6");
}

static void a_freed_disk_is_used_at_the_next_change(void **state) {
    (void)state;
    struct store *store = play_onto_a_full_disk();
    free_the_disk();
    place(store, PUZZLES_KNIGHT, "a1");
    assert_null(store_trouble(store));
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7 e6 g5 b4");
    close_store(store);
}

static void a_freed_disk_is_used_at_a_pause(void **state) {
    (void)state;
    struct store *store = play_onto_a_full_disk();
    free_the_disk();
    store_sync(store);
    assert_null(store_trouble(store));
    assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7 e6 g5 b4");
    close_store(store);
}

static void a_disk_that_stays_full_is_reported_at_exit(void **state) {
    (void)state;
    struct phrase trouble = {""};
    const bool saved = store_close(play_onto_a_full_disk(), &trouble);
    free_the_disk();
    assert_false(saved);
    assert_contains(trouble.text, "cannot be saved to " SAVE_PATH);
    assert_contains(trouble.text, strerror(EFBIG));
    assert_resumes(PUZZLES_QUEENS, "8x8 a8");
}

static void a_full_disk_leaves_version_1_as_it_was(void **state) {
    (void)state;
    const struct phrase sample = source_path("test/data/save-v1.txt");
    shell("mkdir -p state/puzzles && cp '%s' " SAVE_PATH, sample.text);
    struct store *store = open_store();
    limit_files_to(100);
    place(store, PUZZLES_KNIGHT, "a1");
    free_the_disk();
    assert_int_equal(shell("cmp '%s' " SAVE_PATH, sample.text).status, 0);
    assert_string_equal(shell("LC_ALL=C ls -A state/puzzles").out, ".puzzles.lock\ngame.txt\n");
    close_store(store);
    assert_resumes(PUZZLES_KNIGHT, "5x6 a5 b3 a1");
}

/* A link to itself cannot be read even by root. */
static void make_unreadable(const char *path) {
    assert_int_equal(shell("mv %s away && ln -s \"$PWD/%s\" %s", path, path, path).status, 0);
}

static void make_readable(const char *path) {
    assert_int_equal(shell("test -h %s && rm %s && mv away %s", path, path, path).status, 0);
}

static const char *const unreadables[] = {SAVE_PATH, "state/puzzles"};

static void a_failed_read_during_play_is_tried_again(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(unreadables); i++) {
        put_save("puzzles save 2\nqueens place a8\n");
        struct store *store = open_store();
        make_unreadable(unreadables[i]);
        place(store, PUZZLES_QUEENS, "c7");
        assert_trouble(store, strerror(ELOOP));
        make_readable(unreadables[i]);
        place(store, PUZZLES_QUEENS, "e6");
        assert_null(store_trouble(store));
        assert_resumes(PUZZLES_QUEENS, "8x8 a8 c7 e6");
        close_store(store);
    }
}

static void what_could_not_be_read_at_the_start_is_not_written_over(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(unreadables); i++) {
        put_save("puzzles save 2\nsound off\nqueens place a8\nknight place a1\n");
        make_unreadable(unreadables[i]);
        struct store *store = open_store();
        assert_contains(store_take_news(store).text, "cannot be read");
        place(store, PUZZLES_QUEENS, "h1");
        assert_trouble(store, strerror(ELOOP));
        make_readable(unreadables[i]);
        close_store(store);
        assert_resumes(PUZZLES_QUEENS, "8x8 h1");
        assert_reachable(PUZZLES_QUEENS, "8x8 a8");
        assert_resumes(PUZZLES_KNIGHT, "8x8 a1");
        store = open_store();
        assert_int_equal(store_settings(store)->sound, SOUND_OFF);
        close_store(store);
    }
}

static void a_pipe_in_the_files_place_hangs_nothing(void **state) {
    (void)state;
    shell("mkdir -p state/puzzles && mkfifo " SAVE_PATH);
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8");
    assert_trouble(store, "not an ordinary file");
    shell("rm " SAVE_PATH);
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "8x8 a8");
}

static void having_no_home_is_said(void **state) {
    (void)state;
    struct store *store = store_open(NULL);
    require(store);
    assert_trouble(store, "no home folder");
    close_store(store);

    store = store_open(NULL);
    require(store);
    place(store, PUZZLES_QUEENS, "a8");
    store_sync(store);
    assert_trouble(store, "no home folder");
    struct phrase trouble = {""};
    assert_false(store_close(store, &trouble));
    assert_contains(trouble.text, "no home folder");
}

static void the_disk_is_waited_for_only_at_a_pause_and_at_exit(void **state) {
    (void)state;
    struct store *store = open_store();
    syncs = 0;
    place(store, PUZZLES_QUEENS, "a8 c7");
    assert_int_equal(syncs, 0);
    store_sync(store);
    assert_true(syncs > 0);
    syncs = 0;
    store_sync(store);
    place(store, PUZZLES_QUEENS, "e6");
    assert_int_equal(syncs, 0);
    close_store(store);
    assert_true(syncs > 0);
}

static void a_failed_sync_has_the_file_written_afresh(void **state) {
    (void)state;
    put_save("puzzles save 2\nnote time 95\n");
    struct store *store = open_store();
    place(store, PUZZLES_QUEENS, "a8");
    sync_error = EIO;
    store_sync(store);
    sync_error = 0;
    assert_trouble(store, strerror(EIO));
    assert_int_equal(link(SAVE_PATH, "doubtful"), 0);
    store_sync(store);
    assert_null(store_trouble(store));
    assert_int_not_equal(shell("test doubtful -ef " SAVE_PATH).status, 0);
    assert_int_equal(shell("grep -x 'note time 95' " SAVE_PATH).status, 0);
    close_store(store);
    assert_resumes(PUZZLES_QUEENS, "8x8 a8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_freed_disk_is_used_at_exit),
        IN_SCRATCH(a_freed_disk_is_used_at_the_next_change),
        IN_SCRATCH(a_freed_disk_is_used_at_a_pause),
        IN_SCRATCH(a_disk_that_stays_full_is_reported_at_exit),
        IN_SCRATCH(a_full_disk_leaves_version_1_as_it_was),
        IN_SCRATCH(a_failed_read_during_play_is_tried_again),
        IN_SCRATCH(what_could_not_be_read_at_the_start_is_not_written_over),
        IN_SCRATCH(a_pipe_in_the_files_place_hangs_nothing),
        IN_SCRATCH(having_no_home_is_said),
        IN_SCRATCH(the_disk_is_waited_for_only_at_a_pause_and_at_exit),
        IN_SCRATCH(a_failed_sync_has_the_file_written_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
