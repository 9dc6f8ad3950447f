import ShapeSyntax

/// The wording of errors about names.
extension NameResolver {
    func unknownName(_ name: Name) -> Fault {
        if name.text.hasPrefix("$") {
            return Fault(
                "'\(name.text)' is not in a block that leaves its parameters unnamed", at: name.span,
                hint: "it belongs to the nearest block in braces; name the parameter instead: { item in … }")
        }
        if let later = laterDeclaration(of: name) {
            return Fault(
                "'\(name.text)' is used before it is declared", at: name.span,
                hint: "move the declaration up; only a 'func' can be used above it, or inside itself",
                notes: [Fault.Note("it is declared here", at: later.span)])
        }
        let member: String = name.asModifier.text
        let isMember: Bool = vocabulary.usage(of: member) != nil || scope.find(member) != nil
        let hint: String? =
            ForeignSpellings.hint(forWord: name.text) ?? vocabulary.advice(for: name.text)
            ?? (isMember ? "it goes after a value: value.\(name.text)" : nil)
        let fault: Fault = Fault("there is nothing named '\(name.text)'", at: name.span, hint: hint)
        guard hint == nil else {
            return fault.replacing(with: ForeignSpellings.replacement(forWord: name.text, at: .value))
        }
        let guesses: Set<String> = Spelling.allClosest(to: name.text, among: visibleNames.filter { !$0.hasPrefix(".") })
        var suggestion: Fault = fault.suggesting(guesses)
        if let declaration = guesses.min().flatMap(scope.find), !canRead(declaration) { suggestion.edits = [] }
        return suggestion
    }

    func unknownModifier(_ name: Name) -> Fault {
        let isFunction: Bool = vocabulary.usage(of: name.text) != nil || scope.find(name.text)?.isFunction == true
        let hint: String? =
            vocabulary.advice(for: name.asModifier.text)
            ?? (isFunction ? "it is a function: write \(name.text)(…)" : nil)
        let fault: Fault = Fault("there is no modifier '\(name.text)'", at: name.span, hint: hint)
        guard hint == nil else { return fault }
        let members: [String] = visibleNames.filter { $0.hasPrefix(".") }.map { String($0.dropFirst()) }
        return fault.suggesting(Spelling.allClosest(to: name.text, among: members))
    }

    func notAFunction(_ name: Name, in call: CallSyntax) -> Fault {
        let message: String = "'\(name.text)' is not a function"
        guard let advice = vocabulary.advice(for: name.text + "()") else {
            return needlessCall(call, message, at: call.callee.span)
        }
        return Fault(message, at: call.callee.span, hint: advice)
    }

    func notAModifier(_ name: Name, in call: CallSyntax) -> Fault {
        needlessCall(call, "'\(name.text)' is a property", at: name.span)
    }

    func outerVariable(_ declaration: Declaration, readAt use: Name) -> Fault {
        Fault(
            "a function cannot read the outer variable '\(use.text)'", at: use.span,
            hint: "pass it as an argument, or declare it with 'let'",
            notes: [Fault.Note("it is declared here", at: declaration.name.span)])
    }

    /// Nil if it is a variable of the function around the assignment.
    func fault(inChanging declaration: Declaration?, named name: Name) -> Fault? {
        guard let declaration else {
            let isBuiltin: Bool = vocabulary.usage(of: name.text) != nil
            return Fault(
                isBuiltin ? "the built-in '\(name.text)' cannot be changed" : "there is nothing named '\(name.text)'",
                at: name.span, hint: "declare it: let \(name.text) = …, or var \(name.text) = … if it changes")
        }
        if canChange(declaration) { return nil }
        let notes: [Fault.Note] = [Fault.Note("it is declared here", at: declaration.name.span)]
        guard declaration.isVariable else {
            return Fault(
                "'\(name.text)' is a constant, so it cannot be changed", at: name.span,
                hint: letKeyword(of: declaration) == nil
                    ? "change a copy: var next = \(name.text)" : "declare it with 'var'",
                notes: notes
            ).replacing(letKeyword(of: declaration), with: letKeyword(of: declaration).map { _ in "var" })
        }
        return Fault(
            "a block or a function cannot change the outer variable '\(name.text)'", at: name.span,
            hint: "use a 'for' loop, or give the new value as a result", notes: notes)
    }

    func clash(of earlier: Declaration, with declaration: Declaration, importedAt span: Span? = nil) -> Fault {
        let name: Substring = declaration.name.text.drop { $0 == "." }
        guard let span else {
            return Fault(
                "'\(name)' is declared twice", at: declaration.name.span,
                hint: "rename one, or use 'var' and assign to it",
                notes: [Fault.Note("it is also declared here", at: earlier.name.span)])
        }
        let places: [Span] = [earlier.name.span, declaration.name.span].sorted { $0.start < $1.start }
        return Fault(
            "this import brings in '\(name)', which is already declared", at: span, hint: "rename one",
            notes: [Fault.Note("one is here", at: places[0]), Fault.Note("the other is here", at: places[1])])
    }

    func guardFallsThrough(_ statement: Statement) -> Fault {
        Fault(
            "the block of 'guard' must leave", at: Span(statement.span.end - 1, statement.span.end),
            hint: surroundings.isInLoop ? "end it with 'continue', 'break' or 'return'" : "end it with 'return'")
    }

    func outsideLoop(_ keyword: String, at span: Span) -> Fault {
        Fault(
            "'\(keyword)' is not inside a loop", at: span,
            hint: surroundings.functionDepth == 0 ? nil : "leave a block or a function with 'return'")
    }

    /// Nil unless a `let` of the function around the walk declares it.
    private func letKeyword(of declaration: Declaration) -> Span? {
        guard declaration.functionDepth == surroundings.functionDepth else { return nil }
        let statement: Statement? = scope.outwards.lazy.flatMap(\.statements).first {
            if case .binding = $0.kind { $0.boundNames.contains { $0.span == declaration.name.span } } else { false }
        }
        return statement.map { Span($0.span.start, $0.span.start + 3) }
    }

    private var visibleNames: [String] { scope.outwards.flatMap(\.declarations.keys) + vocabulary.allNames }

    private func needlessCall(_ call: CallSyntax, _ message: String, at span: Span) -> Fault {
        Fault(message, at: span, hint: "leave out the parentheses")
            .replacing(call.argumentSpan, with: call.arguments.isEmpty ? "" : nil)
    }

    private func laterDeclaration(of name: Name) -> Name? {
        for statement in scope.outwards.lazy.flatMap(\.statements) where statement.span.end > name.span.start {
            if let later = statement.boundNames.first(where: { $0.text == name.text }) { return later }
        }
        return nil
    }
}

extension Fault {
    /// A tool may not settle a tie.
    fileprivate func suggesting(_ names: Set<String>) -> Fault {
        var fault: Fault = replacing(with: names.count == 1 ? names.first : nil)
        fault.hint = names.min().map { "did you mean '\($0)'?" }
        return fault
    }
}
