/* The hero has one picture so far, in scenery.c. */
#define PICTURE_STAND 0
#define PICTURE_RUN 0
#define PICTURE_JUMP 0
#define PICTURE_CLIMB 0
