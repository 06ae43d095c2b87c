// spirv-val as a batch program, through its library. Words and blobs as in job.h:
//
//   request  blob target environment, blob module
//   answer   ok: nothing; otherwise: the error
#include "job.h"
#include <spirv-tools/libspirv.h>

static void validate(const Blob *environment_name, const Blob *module) {
  spv_target_env environment;
  if (!spvParseTargetEnv(environment_name->data, &environment))
    return answer_error("unknown target environment");
  if (module->size % 4) return answer_error("the module is not a whole number of words");

  spv_context context = spvContextCreate(environment);
  spv_diagnostic diagnostic = NULL;
  if (spvValidateBinary(context, (uint32_t *)module->data, module->size / 4, &diagnostic))
    answer_error(diagnostic ? diagnostic->error : "invalid");
  else answer_blobs(NULL, 0);
  spvDiagnosticDestroy(diagnostic);
  spvContextDestroy(context);
}

int main(void) {
  for (;;) {
    Blob environment = read_blob(), module = read_blob();
    validate(&environment, &module);
    free(environment.data);
    free(module.data);
  }
}
