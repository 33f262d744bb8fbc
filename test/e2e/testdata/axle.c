// No symbol leads here, so only the loading order can load it.
#include <linux/module.h>

MODULE_LICENSE("GPL");
