/* The version, and a phrase for each status. */
#include <puzzles.h>

const char *puzzles_version(void) {
    return PUZZLES_VERSION;
}

const char *puzzles_status_message(puzzles_status status) {
    switch (status) {
    case PUZZLES_OK: return "done";
    case PUZZLES_FOUND: return "a solution was found";
    case PUZZLES_PAUSED: return "the budget is spent";
    case PUZZLES_EXHAUSTED: return "there is no solution, or no further one";
    case PUZZLES_NO_MEMORY: return "out of memory";
    case PUZZLES_BAD_ARGUMENT: return "an argument is not valid";
    case PUZZLES_TOO_LARGE: return "past the library's limit";
    case PUZZLES_UNSUPPORTED: return "not supported by this method or processor";
    case PUZZLES_OFF_BOARD: return "the square is off the board";
    case PUZZLES_OCCUPIED: return "the square is already taken";
    case PUZZLES_VACANT: return "no piece stands on the square";
    case PUZZLES_FULL: return "all the queens are placed";
    case PUZZLES_NOT_A_JUMP: return "not a knight's move";
    case PUZZLES_LOCKED: return "the piece cannot be removed";
    case PUZZLES_NO_HISTORY: return "nothing more to undo or redo";
    case PUZZLES_ATTACKED: return "a queen attacks the square";
    case PUZZLES_BLOCKED: return "the square is blocked";
    case PUZZLES_AGAINST_CLUE: return "that goes against a clue";
    }
    return "unknown status";
}
