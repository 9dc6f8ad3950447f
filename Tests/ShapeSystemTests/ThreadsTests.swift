import ShapeSystem
import Synchronization
import Testing

@Suite struct ThreadsTests {
    @Test func everyBodyRunsOnce() {
        let seen = Mutex<[Int]>([])
        Threads.run(5) { index in seen.withLock { $0.append(index) } }
        #expect(seen.withLock { $0.sorted() } == [0, 1, 2, 3, 4])
    }

    @Test func aDeepStackHoldsDeepRecursion() {
        func depth(_ n: Int) -> Int { n == 0 ? 0 : 1 + depth(n - 1) }
        #expect(Threads.withDeepStack { depth(300_000) } == 300_000)
    }
}
