// spirv-as and spirv-dis as a batch program, through their library. Words and blobs as in job.h:
//
//   request  blob module, blob listing
//   answer   ok: nothing, if the listing spells the module; otherwise: the error
#include "job.h"
#include <spirv-tools/libspirv.h>

// Assembling numbers the ids afresh, so the listing is compared with spirv-dis's, once both are assembled.
static void compare(spv_context context, const Blob *module, const Blob *listing) {
  spv_diagnostic diagnostic = NULL;
  spv_text text = NULL;
  spv_binary theirs = NULL, ours = NULL;
  if (spvBinaryToText(context, (uint32_t *)module->data, module->size / 4, 0, &text, &diagnostic) ||
      spvTextToBinary(context, text->str, text->length, &theirs, &diagnostic) ||
      spvTextToBinary(context, listing->data, listing->size, &ours, &diagnostic))
    answer_error(diagnostic ? diagnostic->error : "invalid");
  else if (ours->wordCount != theirs->wordCount || memcmp(ours->code, theirs->code, 4 * ours->wordCount))
    answer_error("the listing assembles to another module");
  else answer_blobs(NULL, 0);
  spvBinaryDestroy(ours);
  spvBinaryDestroy(theirs);
  spvTextDestroy(text);
  spvDiagnosticDestroy(diagnostic);
}

int main(void) {
  spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_3);
  for (;;) {
    Blob module = read_blob(), listing = read_blob();
    compare(context, &module, &listing);
    free(module.data);
    free(listing.data);
  }
}
