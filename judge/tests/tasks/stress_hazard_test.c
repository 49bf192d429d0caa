/* Which findings of the sanitizers fail a solution. */
#include "tasks/stress/hazard.h"
#include "tests/test.h"

#define SHIFT "a.c:3:9: runtime error: left shift of negative value -1\n"
#define OVERFLOW "a.c:4:9: runtime error: signed integer overflow: 2147483647 + 1 cannot be\n"

TEST(the_gravest_finding_grades_a_report)
{
    ck_assert_int_eq(hazard_of_report(SHIFT), HAZARD_FORMAL);
    ck_assert_int_eq(hazard_of_report(SHIFT OVERFLOW), HAZARD_BAD_VALUE);
    ck_assert_int_eq(hazard_of_report("READ of size 4 at 0x10 thread T0\n"), HAZARD_BAD_VALUE);
    ck_assert_int_eq(hazard_of_report(OVERFLOW "WRITE of size 4 at 0x10 thread T0\n"),
                     HAZARD_CORRUPTION);
}

TEST(what_the_sanitizers_cause_or_the_solution_prints_is_no_finding)
{
    ck_assert_int_eq(hazard_of_report(""), HAZARD_NONE);
    ck_assert_int_eq(hazard_of_report("==1==ERROR: AddressSanitizer: stack-overflow on address\n"),
                     HAZARD_NONE);
    ck_assert_int_eq(hazard_of_report("checking for signed integer overflow\n"), HAZARD_NONE);
    ck_assert_int_eq(hazard_of_report(SHIFT "no division by zero\n"), HAZARD_FORMAL);
}

TEST(a_right_answer_excuses_all_but_a_stray_write)
{
    ck_assert(!hazard_is_failure(HAZARD_FORMAL, VERDICT_RAN));
    ck_assert(hazard_is_failure(HAZARD_BAD_VALUE, VERDICT_RAN));
    ck_assert(!hazard_is_failure(HAZARD_BAD_VALUE, VERDICT_AC));
    ck_assert(hazard_is_failure(HAZARD_CORRUPTION, VERDICT_AC));
}
