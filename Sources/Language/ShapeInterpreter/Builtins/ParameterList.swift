/// Collects a built-in's parameters while it declares them.
package final class ParameterList {
    private(set) var parameters: [Signature.Parameter] = []
    private(set) var trailingPosition: Int?
    private(set) var isVariadic: Bool = false

    /// Gives the slot where a call holds its argument.
    package func append(_ parameter: Signature.Parameter, isTrailing: Bool) -> Int {
        precondition(!isVariadic && !(isTrailing && trailingPosition != nil))
        if isTrailing { trailingPosition = parameters.count }
        parameters.append(parameter)
        return parameters.count - 1
    }

    /// It takes every argument, so it must be the only parameter.
    package func appendVariadic(_ parameter: Signature.Parameter) {
        precondition(parameters.isEmpty)
        parameters = [parameter]
        isVariadic = true
    }
}
