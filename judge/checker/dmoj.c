/* Wraps the module in a script that supplies the parts of DMOJ that checkers import. */
#include "checker/dmoj.h"

/* A case is said to be worth 100, so the points of a module that reads point_value are percents.
 * Those of any other are on a scale that only its package knows, like testlib's `points`. */
static const char caller[] =
    "import contextlib, io, os, runpy, sys, types\n"
    "def module(name, **members):\n"
    "    made = sys.modules[name] = types.ModuleType(name)\n"
    "    made.__dict__.update(members, __path__=[])\n"
    "    parent, _, child = name.rpartition('.')\n"
    "    if parent: setattr(sys.modules[parent], child, made)\n"
    "class CheckerResult:\n"
    "    def __init__(self, passed, points, feedback=None, extended_feedback=None):\n"
    "        self.passed, self.points = passed, points\n"
    "        self.feedback, self.extended_feedback = feedback, extended_feedback\n"
    "class Unknown:\n"
    "    def refuse(*_):\n"
    "        raise LookupError('check() uses an argument that only DMOJ can give')\n"
    "    __getattr__ = __eq__ = __bool__ = __len__ = __iter__ = __str__ = __hash__ = refuse\n"
    "unknown = dict.fromkeys('submission_source submission_language execution_time case_position'\n"
    "                        ' batch problem_id case result'.split(), Unknown())\n"
    "def utf8bytes(text):\n"
    "    return text.encode() if isinstance(text, str) else text\n"
    "def utf8text(text, errors='strict'):\n"
    "    return text.decode('utf-8', errors) if isinstance(text, bytes) else text\n"
    "def rows(text):\n"
    "    return [line.split() for line in utf8bytes(text).splitlines() if line.split()]\n"
    "def standard(process_output, judge_output, **_):\n"
    "    return rows(process_output) == rows(judge_output)\n"
    "for name in 'dmoj', 'dmoj.utils', 'dmoj.checkers': module(name)\n"
    "module('dmoj.result', CheckerResult=CheckerResult)\n"
    "module('dmoj.error', InternalError=type('InternalError', (Exception,), {}))\n"
    "module('dmoj.utils.unicode', utf8bytes=utf8bytes, utf8text=utf8text)\n"
    "module('dmoj.checkers.standard', check=standard)\n"
    "source, given, output, answer = (open(path, 'rb').read() for path in sys.argv[1:5])\n"
    "sys.path.insert(0, os.path.dirname(sys.argv[1]))\n"
    "try:\n"
    "    with contextlib.redirect_stdout(io.StringIO()), "
    "contextlib.redirect_stderr(io.StringIO()):\n"
    "        check = runpy.run_path(sys.argv[1])['check']\n"
    "        result = check(output, answer, judge_input=given, point_value=100,\n"
    "                       binary_data=False, **unknown)\n"
    "except UnicodeDecodeError:\n"
    "    result = CheckerResult(False, 0, 'the output is not UTF-8')\n"
    "except SystemExit:\n"
    "    raise RuntimeError('check() must return its verdict, and not exit') from None\n"
    "if isinstance(result, CheckerResult):\n"
    "    passed, points = result.passed, result.points\n"
    "    words = ' '.join(filter(None, [result.feedback, result.extended_feedback]))\n"
    "elif isinstance(result, int) and result in (0, 1):\n"
    "    passed, points, words = result, None, ''\n"
    "else:\n"
    "    raise TypeError('check() returned %.80r, not a bool or a CheckerResult' % (result,))\n"
    "if points is None or not (passed or 0 < points < 100 and b'point_value' in source):\n"
    "    verdict, status = ('ok', 0) if passed else ('wrong answer', 1)\n"
    "elif b'point_value' in source:\n"
    "    verdict, status = 'partially correct (%.10g)' % points, 7\n"
    "else:\n"
    "    verdict, status = 'points %.10g' % points, 7\n"
    "sys.stderr.write(' '.join([verdict] + words.split()))\n"
    "sys.exit(status)\n";

bool dmoj_can_call(const struct program *checker)
{
    struct strings argv = checker->argv;
    return argv.count > 1 && str_ends_with(argv.items[argv.count - 1], ".py");
}

struct program dmoj_caller(struct arena *arena, const struct program *checker)
{
    struct strings interpreter = checker->argv;
    const char *module = interpreter.items[--interpreter.count];
    struct program program = *checker;
    program.argv = (struct strings){0};
    strings_extend(arena, &program.argv, interpreter);
    strings_extend(arena, &program.argv, STRINGS("-c", caller, module));
    return program;
}
