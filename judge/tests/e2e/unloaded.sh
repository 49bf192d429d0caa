# Tasks in formats that have no loader.
# shellcheck shell=bash

put_task() {
    put a.sh 'cat\n'
    put t/problem.rbx.yml 'timeLimit: 1000\n'
    add_case t/tests/1 '1\n' '1\n'
}

test_a_task_is_refused_until_the_user_gives_its_rules() {
    put_task
    expect 2 judge test a.sh t
    said 't/problem.rbx.yml: belongs to the rbx format' 'rbx package polygon' '--time-limit'
    verdict AC a.sh t --time-limit 5
    json '.warnings | tostring | contains("problem.rbx.yml")' true
}

test_tcframe_is_refused_with_the_way_to_its_cases() {
    put a.sh 'cat\n'
    put t/spec.cpp '#include <tcframe/spec.hpp>\n'
    expect 2 judge test a.sh t
    said 't/spec.cpp: belongs to the tcframe format' 'tcframe build'
}

test_an_archive_of_one_is_refused_by_its_own_name() {
    put_task
    tar -czf t.tgz t
    expect 2 judge test a.sh t.tgz
    said 't.tgz/problem.rbx.yml: belongs to the rbx format'
}
