#include <stdio.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "../Loading.h"

#define EACH_OF_READLINE(DO) \
    DO(add_history) DO(append_history) DO(free_history_entry) DO(history_base) DO(history_get) DO(history_length) \
    DO(history_truncate_file) DO(read_history) DO(replace_history_entry) DO(rl_attempted_completion_function) \
    DO(rl_attempted_completion_over) DO(rl_basic_quote_characters) DO(rl_callback_handler_install) \
    DO(rl_callback_handler_remove) DO(rl_callback_read_char) DO(rl_callback_sigcleanup) DO(rl_catch_signals) \
    DO(rl_catch_sigwinch) DO(rl_change_environment) DO(rl_completer_word_break_characters) \
    DO(rl_completion_append_character) DO(rl_completion_matches) DO(rl_end) DO(rl_forced_update_display) \
    DO(rl_free_line_state) DO(rl_getc_function) DO(rl_input_available_hook) DO(rl_line_buffer) DO(rl_outstream) \
    DO(rl_point) DO(rl_readline_name) DO(rl_redisplay) DO(rl_resize_terminal) DO(rl_set_keyboard_input_timeout) \
    DO(using_history)
LOADED_LIBRARY(Readline, LIBRARY_FILE("readline", "8"), EACH_OF_READLINE)
