/* The rows of --feedback and --force. */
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
        {0},
    },
};

const struct feedback_request *feedback_request(void)
{
    return &request;
}
