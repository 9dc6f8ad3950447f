/// The verdict on one snapshot, or on a script that did not get as far.
struct SnapshotResult {
    enum Outcome {
        case passed, updated, skipped
        case failed(String)
        case broken(String)
    }

    let script: String
    let name: String
    let outcome: Outcome
    /// Files in the report folder: the expected picture, the actual one and their difference.
    var pictures: [String?] = []
}
