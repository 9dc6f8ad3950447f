/// What following takes, in bytes. It spends no steps: the frames have paid for their poses.
enum Cost {
    static var poseBytes: Int { 200 }
    static var channelBytes: Int { 32 }
    static var numberBytes: Int { 8 }
    /// A track, with the text that it will make, is as large as so many of its first pose.
    static var posesPerTrack: Int { 2 }
    /// For a track to go and to come back.
    static var switchBytes: Int { 64 }
    /// For a channel that moves, and for each of its numbers.
    static var recorderBytes: Int { 600 }
    static var recorderBytesPerNumber: Int { 56 }
    /// For a time or a number of a key frame, with its text.
    static var keyNumberBytes: Int { 32 }
}
