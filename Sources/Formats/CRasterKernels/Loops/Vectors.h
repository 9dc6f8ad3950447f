// Vectors of 256 bits. Whatever differs between instruction sets is in this file.

#define INLINE static inline __attribute__((always_inline))
/// For a loop that needs all the registers to itself.
#define APART static __attribute__((noinline))

typedef uint32_t U32 __attribute__((ext_vector_type(8)));
typedef int32_t I32 __attribute__((ext_vector_type(8)));
typedef float F32 __attribute__((ext_vector_type(8)));
typedef uint16_t U16 __attribute__((ext_vector_type(16)));
typedef int16_t I16 __attribute__((ext_vector_type(16)));
typedef uint8_t Bytes8 __attribute__((ext_vector_type(8)));
typedef uint8_t Bytes16 __attribute__((ext_vector_type(16)));

/// The same bits as another type of vector.
#define AS(Type, value) __builtin_bit_cast(Type, value)
#define CONVERT(Type, value) __builtin_convertvector(value, Type)
#define LEAST __builtin_elementwise_min
#define MOST __builtin_elementwise_max
#define ABS __builtin_elementwise_abs
#if __has_builtin(__builtin_elementwise_sqrt)
#define SQRT __builtin_elementwise_sqrt
#else
// Swift 6.0's clang lacks it. A root is rounded exactly, so lane by lane gives the same bits.
#define SQRT(vector) __extension__({ \
    __typeof__(vector) roots = (vector); \
    for (unsigned lane = 0; lane < sizeof roots / sizeof(float); lane++) roots[lane] = __builtin_sqrtf(roots[lane]); \
    roots; })
#endif
/// Reads or writes a vector at any address.
#define AT(Type, address) (((struct __attribute__((packed, may_alias)) { Type value; } *)(address))->value)

static const I32 lanes = {0, 1, 2, 3, 4, 5, 6, 7};

INLINE F32 toFloat(I32 value) { return CONVERT(F32, value); }
/// The value must be in range, as processors disagree on what is not.
INLINE I32 toInt(F32 value) { return CONVERT(I32, value); }

INLINE I32 within(I32 value, I32 low, I32 high) { return LEAST(MOST(value, low), high); }

/// Unlike LEAST and MOST, these give `b` when `a` is NaN.
INLINE F32 lesser(F32 a, F32 b) { return a < b ? a : b; }
INLINE F32 greater(F32 a, F32 b) { return a > b ? a : b; }
INLINE F32 clamp(F32 value, float low, float high) { return lesser(greater(value, low), high); }

#if RASTER_AVX2

INLINE U16 multiplyHigh(U16 a, U16 b) { return AS(U16, _mm256_mulhi_epu16(AS(__m256i, a), AS(__m256i, b))); }
INLINE bool isZero(U32 value) { return _mm256_testz_si256(AS(__m256i, value), AS(__m256i, value)); }
INLINE U32 permute(U32 values, I32 indices) {
    return AS(U32, _mm256_permutevar8x32_epi32(AS(__m256i, values), AS(__m256i, indices)));
}
/// One bit for each of 32 bytes that are 0 or 255.
INLINE uint32_t byteBits(U32 bytes) { return (uint32_t)_mm256_movemask_epi8(AS(__m256i, bytes)); }

INLINE U32 runningSums(U32 values) {
    __m256i sums = AS(__m256i, values);
    sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 4));
    sums = _mm256_add_epi32(sums, _mm256_slli_si256(sums, 8));
    __m256i halves = _mm256_shuffle_epi32(sums, 0xFF);
    return AS(U32, _mm256_add_epi32(sums, _mm256_permute2x128_si256(halves, halves, 0x08)));
}

#else

INLINE U16 multiplyHigh(U16 a, U16 b) {
    typedef uint32_t Wide __attribute__((ext_vector_type(16)));
    return CONVERT(U16, CONVERT(Wide, a) * CONVERT(Wide, b) >> 16);
}

INLINE bool isZero(U32 value) { return __builtin_reduce_or(value) == 0; }

INLINE U32 permute(U32 values, I32 indices) {
    U32 result = 0;
    for (int lane = 0; lane < 8; lane++) result[lane] = values[indices[lane] & 7];
    return result;
}

INLINE uint32_t byteBits(U32 bytes) {
    typedef uint64_t Words __attribute__((ext_vector_type(4)));
    Words words = AS(Words, bytes);
    uint32_t bits = 0;
    for (int word = 0; word < 4; word++) {
        bits |= (uint32_t)((words[word] & 0x8040201008040201) * 0x0101010101010101 >> 56) << 8 * word;
    }
    return bits;
}

INLINE U32 runningSums(U32 values) {
    const U32 zero = 0;
    values += __builtin_shufflevector(values, zero, 8, 0, 1, 2, 8, 4, 5, 6);
    values += __builtin_shufflevector(values, zero, 8, 8, 0, 1, 8, 8, 4, 5);
    return values + __builtin_shufflevector(values, zero, 8, 8, 8, 8, 3, 3, 3, 3);
}

#endif

/// Fewer than eight, or none.
#if RASTER_AVX512

INLINE U32 loadSome(const uint32_t *values, int32_t count) {
    return AS(U32, _mm256_maskz_loadu_epi32((1 << MOST(count, 0)) - 1, values));
}

INLINE void storeSome(uint32_t *values, int32_t count, U32 some) {
    _mm256_mask_storeu_epi32(values, (1 << MOST(count, 0)) - 1, AS(__m256i, some));
}

#else

INLINE U32 loadSome(const uint32_t *values, int32_t count) {
    U32 some = 0;
#pragma clang loop unroll(full)
    for (int lane = 0; lane < 7; lane++) {
        if (lane < count) some[lane] = values[lane];
    }
    return some;
}

INLINE void storeSome(uint32_t *values, int32_t count, U32 some) {
#pragma clang loop unroll(full)
    for (int lane = 0; lane < 7; lane++) {
        if (lane < count) values[lane] = some[lane];
    }
}

#endif

INLINE U32 lookUp(const uint32_t *table, I32 at) {
    return (U32){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                 table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}
