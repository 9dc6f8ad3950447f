extension [UInt8] {
    /// For bytes that are written before they are read. Memory that is never touched costs nothing.
    package init(unsetCount count: Int) {
        self.init(unsafeUninitializedCapacity: count) { (_, initialized: inout Int) in initialized = count }
    }
}
