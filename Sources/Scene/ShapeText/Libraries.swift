import CFontconfig
import CHarfBuzz
import ShapeSystem

nonisolated(unsafe) let harfBuzz: HarfBuzz = requiredLibrary(HarfBuzz(), loadHarfBuzz)
nonisolated(unsafe) let fontconfig: Fontconfig = requiredLibrary(Fontconfig(), loadFontconfig)
