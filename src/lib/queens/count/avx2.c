#include "lib/queens/count/kernel.h"

const struct pz_kernel *pz_avx2_kernel(void) {
    return NULL;
}
