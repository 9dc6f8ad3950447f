import ShapeInterpreter

/// Every built-in, by topic, in the order of the reference.
package enum Library {
    package struct Topic {
        package let title: String
        package let builtins: [Builtin]
    }

    /// Built afresh for each caller, so that no two threads count references to one table.
    package static var topics: [Topic] {
        [
            Topic(title: "Scene", builtins: scene), Topic(title: "Shapes", builtins: shapes),
            Topic(title: "Paths", builtins: paths), Topic(title: "Outlines", builtins: outlines),
            Topic(title: "Booleans", builtins: booleans), Topic(title: "Measuring", builtins: measuring),
            Topic(title: "Paint", builtins: paints), Topic(title: "Colour", builtins: colors),
            Topic(title: "Gradients", builtins: gradients), Topic(title: "Placing", builtins: placing),
            Topic(title: "Containers", builtins: containers),
            Topic(title: "Effects", builtins: effects + [rotate3D, pixels]),
            Topic(title: "Colour filters", builtins: filters),
            Topic(title: "Meaning", builtins: meaning), Topic(title: "Clock", builtins: clock),
            Topic(title: "Animation", builtins: animation), Topic(title: "Curves", builtins: curves),
            Topic(title: "Timeline", builtins: timeline + [marker]), Topic(title: "Simulation", builtins: [simulate]),
            Topic(title: "Transitions", builtins: transitions),
            Topic(title: "Text", builtins: text + textPieces), Topic(title: "Files", builtins: files + dataFiles),
            Topic(title: "Data", builtins: data),
            Topic(title: "Maths", builtins: maths), Topic(title: "Points and boxes", builtins: points + boxes),
            Topic(title: "Chance", builtins: chance),
            Topic(title: "Lists", builtins: lists + listWalks + listQuestions + listOrder),
            Topic(title: "Changing a list", builtins: listChanges),
            Topic(title: "Records", builtins: records), Topic(title: "Strings", builtins: strings),
            Topic(title: "Checking", builtins: checking),
        ]
    }

    package static var table: BuiltinTable { BuiltinTable(topics.flatMap(\.builtins), advisor: Advice.self) }
}
