/// Why a request was not carried out. The page shows the message.
struct Refusal: Error {
    let status: Status
    let message: String

    init(_ status: Status, _ message: String) {
        self.status = status
        self.message = message
    }
}
