import Foundation
import ShapeSystem
import Testing

@Suite struct FileSystemTests {
    @Test(arguments: ["missing.shape", "missing/a.shape"]) func aFuturePathIsAbsolute(path: String) {
        #expect(FileSystem.futurePath(path) == FileManager.default.currentDirectoryPath + "/" + path)
    }
}
