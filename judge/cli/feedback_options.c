/* The rows of --feedback, --gradebook and the like. */
#include "cli/feedback_options.h"

#include "package/class/submissions.h"

static struct feedback_request request;

const struct option_set feedback_options = {
    "Feedback",
    (const struct option_row[]){
        {"feedback", .kind = OPTION_FOLDER, .target = &request.folder, .value_name = "DIR",
         .help = "write " GRADES_FILE " and a file for each submission there"},
        {"force", .kind = OPTION_FLAG, .target = &request.may_replace,
         .help = "replace such files if they are there already"},
        {"gradebook", .kind = OPTION_FILE, .target = &request.gradebook, .value_name = "FILE",
         .help = "fill in a copy of the course system's exported CSV"},
        {"column", .kind = OPTION_TEXT, .target = &request.column, .value_name = "TITLE",
         .help = "the gradebook's column for the grades [found]"},
        {"scale", .kind = OPTION_NUMBER, .target = &request.scale, .value_name = "N",
         .help = "full marks [the gradebook's; 100 for Gradescope]"},
        {"late-penalty", .kind = OPTION_NUMBER, .target = &request.late_penalty,
         .value_name = "PERCENT", .help = "take this much of a late grade off in the gradebook"},
        {"late", .kind = OPTION_TEXTS, .target = &request.late_names, .value_name = "NAME",
         .help = "this submission is late too; may be repeated"},
        {"gradescope", .kind = OPTION_FILE, .target = &request.gradescope, .value_name = "FILE",
         .help = "write one student's results.json for Gradescope"},
        {0},
    },
};

const struct feedback_request *feedback_request(void)
{
    return &request;
}
