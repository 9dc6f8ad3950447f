import Libc
import ShapeCLI
import ShapeSystem

Signals.takeOver()
exit(ShapeCommandLine.run(Array(CommandLine.arguments.dropFirst())))
