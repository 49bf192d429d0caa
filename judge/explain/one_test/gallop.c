/* Moves from a guess in strides that double, and halves the range when a stride would leave it. */
#include "explain/one_test/gallop.h"

size_t gallop_search(bool (*holds)(size_t value, void *context), void *context, size_t low,
                     size_t high, size_t guess)
{
    for (size_t stride = 1; high - low > 1; stride *= 2) {
        if (guess <= low || guess >= high) guess = low + (high - low) / 2;
        if (holds(guess, context)) {
            high = guess;
            guess -= stride; /* below 0 it wraps round, and so is out of range too */
        } else {
            low = guess;
            guess += stride;
        }
    }
    return high;
}
