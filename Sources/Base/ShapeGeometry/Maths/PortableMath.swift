/// Elementary functions, good to about one unit in the last place, that give the same bits on every platform.
///
/// They use only operations that IEEE 754 defines exactly. The system's own differ from one C library to the next.
@usableFromInline
package enum PortableMath {
    static var halfPi: WideDouble { WideDouble(0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54) }

    /// Adding this and taking it away again rounds to a whole number, which the sum holds in its lowest bits.
    @inlinable static var rounder: Double { 0x1.8p52 }
}
