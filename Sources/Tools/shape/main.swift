import Libc
import ShapeCLI
import ShapeSystem

Signals.takeOver()
Aborts.takeOver()
exit(ShapeCommandLine.run(CommandLine.arguments))
