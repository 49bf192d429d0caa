/* Goes into a solution that holds many mutants; see mutate/combined.h. It includes nothing, and
 * avoids the word that solutions like to redefine as `long long`. */
#pragma GCC diagnostic ignored "-Wdangling-else"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wunused-value"

extern char *judge_getenv(const char *name) __asm__("getenv");
extern long judge_write(signed fd, const void *data, unsigned long length) __asm__("write");

enum judge_state { JUDGE_OFF, JUDGE_ON, JUDGE_WATCHED };
enum { JUDGE_MAX_MUTANTS = 10000 };
static enum judge_state judge_states[JUDGE_MAX_MUTANTS];

__attribute__((constructor(101))) static void judge_start(void)
{
    const char *digit = judge_getenv("JUDGE_MUTANT");
    unsigned mutant = 0;
    if (!digit) {
        while (mutant < JUDGE_MAX_MUTANTS) judge_states[mutant++] = JUDGE_WATCHED;
        return;
    }
    for (; *digit; digit++) mutant = 10 * mutant + (unsigned)(*digit - '0');
    judge_states[mutant] = JUDGE_ON;
}

__attribute__((noinline, cold)) static void judge_mark(unsigned mutant)
{
    char mark[] = "\0370000";
    judge_states[mutant] = JUDGE_OFF;
    for (char *digit = mark + 4; mutant; mutant /= 10) *digit-- = (char)('0' + mutant % 10);
    judge_write(2, mark, sizeof mark - 1);
}

#define JUDGE_IS(mutant)                                       \
    (__builtin_expect(judge_states[mutant] != JUDGE_OFF, 0) && \
     (judge_states[mutant] == JUDGE_ON || (judge_mark(mutant), 0)))
