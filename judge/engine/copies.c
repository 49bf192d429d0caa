/* Sends the copies to our own streams, or to files in memory that cannot grow. */
#include "engine/copies.h"

#include "base/file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* Writes past its end fail, so a flood costs no memory. */
static int open_copy(void)
{
    int fd = memfd_create("copy", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (fd < 0) return -1;
    bool is_sized = ftruncate(fd, 2 * (off_t)COPY_MAX_BYTES) == 0;
    if (!is_sized || fcntl(fd, F_ADD_SEALS, F_SEAL_GROW) != 0) fd_close(&fd);
    return fd;
}

void copies_start(const struct trial *trial, struct launch *launch)
{
    const struct engine_options *options = &trial->engine->options;
    if (options->keeps_copies) {
        launch->error_fd = open_copy();
        launch->transcript_fd = open_copy();
    } else if (trial->purpose == TRIAL_FIRST) {
        if (options->echoes_errors) launch->error_fd = STDERR_FILENO;
        if (options->echoes_output) launch->transcript_fd = STDOUT_FILENO;
    }
}

/* The copy goes after those of earlier passes. */
static void keep(struct arena *arena, int *fd, struct bytes *kept)
{
    if (*fd < 0) return;
    struct bytes copy = fd_read_at(arena, *fd, 0, (size_t)larger(lseek(*fd, 0, SEEK_CUR), 0));
    fd_close(fd);
    if (!copy.length || kept->length > COPY_MAX_BYTES) return;
    struct text all = {.arena = arena};
    if (kept->length) text_add_bytes(&all, kept->data, kept->length);
    text_add_bytes(&all, copy.data, copy.length);
    *kept = (struct bytes){all.data, all.length};
}

void copies_finish(struct trial *trial, struct launch *launch)
{
    const struct engine *engine = trial->engine;
    if (engine->options.keeps_copies) {
        keep(trial->arena, &launch->error_fd, &trial->whole_errors);
        keep(trial->arena, &launch->transcript_fd, &trial->whole_transcript);
    } else if (launch->transcript_fd >= 0 && !engine->rules->interactor.path) {
        fd_copy(worker_solution_output(trial->worker), STDOUT_FILENO);
    }
}
