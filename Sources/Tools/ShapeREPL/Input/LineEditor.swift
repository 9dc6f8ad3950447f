@preconcurrency import CReadline
import Libc
import ShapeStrings
import ShapeSystem
import ShapeTerminal

nonisolated(unsafe) let readline: Readline = requiredLibrary(Readline(), loadReadline)

/// GNU readline, fed from a `Terminal`. Readline's state is global, so there is one editor, on the main thread.
final class LineEditor {
    enum Reading {
        /// A pasted one may hold line ends.
        case line(String)
        case dropped
        case end
    }

    nonisolated(unsafe) private static var current: LineEditor?

    let terminal: Terminal
    /// Takes the text before the cursor.
    var complete: (String) -> Completion = { _ in Completion(typed: "", among: []) }
    let history: HistoryFile
    private var reading: Reading?
    private var matches: ArraySlice<String> = []

    init(_ terminal: Terminal) {
        // In a locale without UTF-8, readline would take an accented letter for two commands.
        let locale: String = setlocale(LC_CTYPE, "").map { String(cString: $0).lowercased() } ?? ""
        if !locale.hasSuffix("utf-8"), !locale.hasSuffix("utf8") { setlocale(LC_CTYPE, "C.UTF-8") }
        self.terminal = terminal
        history = HistoryFile()
        LineEditor.current = self
        readline.rl_readline_name.pointee = UnsafePointer(strdup("shape"))
        readline.rl_catch_signals.pointee = 0
        readline.rl_catch_sigwinch.pointee = 0
        readline.rl_change_environment.pointee = 0
        readline.rl_outstream.pointee = fdopen(terminal.output.raw, "w")
        readline.rl_getc_function.pointee = { _ in
            LineEditor.current?.terminal.takeKey(within: .infinity).map(Int32.init) ?? EOF
        }
        readline.rl_input_available_hook.pointee = {
            LineEditor.current?.terminal.peekKey(within: Double(readline.rl_set_keyboard_input_timeout(-1)) / 1e6)
                == nil ? 0 : 1
        }
        readline.rl_completer_word_break_characters.pointee = .init(strdup(" \t\n\"()[]{},.:;=+-*/%<>!&|?"))
        // Readline would close the quotes after a folder's name.
        readline.rl_basic_quote_characters.pointee = .init(strdup(""))
        readline.rl_attempted_completion_function.pointee = { (word: UnsafePointer<CChar>?, _: Int32, end: Int32) in
            readline.rl_attempted_completion_over.pointee = 1
            readline.rl_completion_append_character.pointee = 0
            LineEditor.current?.findMatches(for: word.map(strlen) ?? 0, before: Int(end))
            return readline.rl_completion_matches(word) { _, _ in
                LineEditor.current?.matches.popFirst().flatMap { strdup($0) }
            }
        }
    }

    func read(prompt: String) -> Reading {
        terminal.takeInterruption()
        reading = nil
        let paste: ScreenMode =
            environmentVariable("TERM") == "dumb"
            ? ScreenMode() : ScreenMode(enter: "\u{1B}[?2004h", leave: "\u{1B}[?2004l\r\n")
        terminal.beginEditing(paste) {
            readline.rl_callback_handler_install(prompt) { (line: UnsafeMutablePointer<CChar>?) in
                readline.rl_callback_handler_remove()
                LineEditor.current?.reading = line.map { .line(String(cString: $0)) } ?? .end
                free(line)
            }
        }
        defer { terminal.endEditing() }
        while true {
            switch terminal.nextEvent() {
            case .key: readline.rl_callback_read_char()
            case .resized: readline.rl_resize_terminal()
            case .resumed: _ = readline.rl_forced_update_display()
            case .interrupted: reading = abandon(as: .dropped)
            case .closed: reading = abandon(as: .end)
            case .timedOut: break
            }
            if let reading { return reading }
        }
    }

    private func abandon(as result: Reading) -> Reading {
        readline.rl_callback_sigcleanup()
        readline.rl_free_line_state()
        readline.rl_point.pointee = readline.rl_end.pointee
        readline.rl_redisplay()
        terminal.write("^C")
        readline.rl_callback_handler_remove()
        fflush(readline.rl_outstream.pointee)
        terminal.write("\r\n")
        return result
    }

    /// Readline replaces only the last `length` bytes, which may be less than was typed of a file's name.
    private func findMatches(for length: Int, before end: Int) {
        let line: String = String(
            decoding: UnsafeRawBufferPointer(start: readline.rl_line_buffer.pointee, count: end), as: UTF8.self)
        let completion: Completion = complete(line)
        let settled: Int = completion.typed.utf8.count - length
        matches =
            (settled < 0 ? [] : completion.candidates).filter { $0 == $0.escapedForTerminal }.map {
                String(decoding: $0.utf8.dropFirst(settled), as: UTF8.self)
            }[...]
    }
}
