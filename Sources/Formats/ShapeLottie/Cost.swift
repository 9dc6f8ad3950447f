/// What making Lottie costs, in steps or in bytes.
enum Cost {
    static var pose: Int { 8 }
    static var numbersPerStep: Int { 2 }
    static var stop: Int { 60 }
    static var payloadBytes: Int { 96 }
    static var pointBytes: Int { 160 }
}
