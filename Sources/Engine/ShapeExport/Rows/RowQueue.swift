import ShapeEngine
import ShapeSystem

/// Hands rows to threads, and passes on what they say in the order of the rows.
final class RowQueue: Sendable {
    enum Message {
        case printed(String)
        case reported(SourceDiagnostic)
    }

    private struct Waiting {
        var messages: [Message] = []
        var bytes: Int = 0
        var isFinished: Bool = false
    }

    private struct State {
        var claimed: Int
        /// The first row that is not finished. What it says goes straight out.
        var current: Int
        var waiting: [Int: Waiting] = [:]
        var finished: Int = 0
    }

    /// A row that is so far ahead, or has said so much, waits for its turn.
    private static let mostAhead: Int = 1_024
    private static let mostBytes: Int = 1 << 16

    private let rows: Range<Int>
    private let state: Monitor<State>
    private let outlet: Monitor<(tell: (Message) -> Void, advance: (_ done: Int) -> Void)>

    init(_ rows: Range<Int>, tell: @escaping (Message) -> Void, advance: @escaping (_ done: Int) -> Void) {
        self.rows = rows
        state = Monitor(State(claimed: rows.lowerBound, current: rows.lowerBound))
        outlet = Monitor((tell, advance))
    }

    /// Whoever gets a row must `finish` it.
    func claim() -> Int? {
        func hasRoom(_ state: State) -> Bool { state.claimed - state.current < RowQueue.mostAhead }
        return state.update(when: hasRoom) { (state: inout State) in
            guard state.claimed < rows.upperBound else { return nil }
            state.claimed += 1
            return state.claimed - 1
        }
    }

    func say(_ message: Message, from row: Int) {
        func hasRoom(_ state: State) -> Bool {
            state.current == row || state.waiting[row]?.bytes ?? 0 < RowQueue.mostBytes
        }
        state.update(when: hasRoom) { (state: inout State) in
            guard state.current != row else { return outlet.update { $0.tell(message) } }
            state.waiting[row, default: Waiting()].messages.append(message)
            if case .printed(let text) = message { state.waiting[row]?.bytes += text.utf8.count + 32 }
        }
    }

    func finish(_ row: Int) {
        state.update { (state: inout State) in
            state.waiting[row, default: Waiting()].isFinished = true
            state.finished += 1
            while let next = state.waiting.removeValue(forKey: state.current) {
                outlet.update { next.messages.forEach($0.tell) }
                guard next.isFinished else { break }
                state.current += 1
            }
            outlet.update { [done = state.finished] in $0.advance(done) }
        }
    }
}
