#include "binding.hpp"

// One more level of macro, so that the module's name is expanded before it is pasted.
#define NAMED_MODULE(name, variable) NB_MODULE(name, variable)

NAMED_MODULE(RUNOUT_MODULE, module) {
  module.def("cpu_has_avx2", []() -> bool {
#if defined(__GNUC__) && defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
  });
  runout::bind_evaluator(module);
  runout::bind_known_hands(module);
  runout::bind_sampler(module);
  runout::bind_sweep(module);
}
