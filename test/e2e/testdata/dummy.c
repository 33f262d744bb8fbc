// A driver that has the name of an in-tree one, and counts its loads in the kernel's log.
#include <linux/module.h>

static int level;
module_param(level, int, 0444);

static int __init dummy_start(void)
{
	pr_info("our dummy is loaded\n");
	return 0;
}

static void __exit dummy_stop(void) {}

module_init(dummy_start);
module_exit(dummy_stop);
MODULE_LICENSE("GPL");
MODULE_SOFTDEP("pre: axle");
