// adapter.h, precompiled with the layout of every type. Only snapshots need that, and it slows a build down.
#include "adapter.h"
