; Offsets in C's structures under cc65, and then under 816-tcc. thud_w65816_layout.c checks them.

; ThudObject, after its body.
        field OBJECT_NEXT, 3, 4
        field OBJECT_AWAY, 5, 8
        field OBJECT_FLAGS, 6, 9
        field OBJECT_MOTION, 7, 10
        field OBJECT_RULES, 8, 12
        field OBJECT_BLOCKED, 10, 16
        field OBJECT_ACTOR, 18, 32

; ThudType.
        field TYPE_UPDATE, 2, 4
        field TYPE_DRAW, 4, 8
        field TYPE_ROLE, 14, 22
        field TYPE_GRAVITY, 15, 24
        field TYPE_MAX_FALL, 17, 26
        field TYPE_FRICTION, 19, 28
        field TYPE_ENTER, 22, 32
        field TYPE_TOUCH, 24, 36
        field TYPE_LEAVE, 26, 40

; ThudObjects.
        field OBJECTS_FIRST, 0, 0
        field OBJECTS_MARGIN, 3, 5
        field OBJECTS_DRAW_MARGIN, 4, 6
        field OBJECTS_CAPACITY, 5, 7
        field OBJECTS_NEWBORN, 6, 8
        field OBJECTS_CURRENT, 8, 12
        field OBJECTS_WINDOW, 10, 16
        field OBJECTS_MAP, 18, 24
        field OBJECTS_VIEW, 20, 28
        field OBJECTS_SPAWNER, 22, 32
        field OBJECTS_SPAWN_NEAR, 24, 36
        field OBJECTS_VACANT, 28, 44
        field OBJECTS_ROOM, 30, 48
        field OBJECTS_SIZE, 32, 52
        field OBJECTS_SOLID_CALLS, 39, 68
        field OBJECTS_PAIRS, 41, 72
        field OBJECTS_CONTACTS, 43, 76
        field OBJECTS_FIND_AREAS, 47, 84
        field OBJECTS_FIND_SWEPT, 49, 88
        field OBJECTS_OVER_SEAM, 51, 92

; ThudSpawner.
        field SPAWNER_AGAIN, 0, 0
        field SPAWNER_WINDOW, 1, 2
        field SPAWNER_BEFORE, 9, 10
        field SPAWNER_RIGHT, 17, 18
        field SPAWNER_WIDEST, 19, 20
        field SPAWNER_CURSOR, 21, 24
        field SPAWNER_CURSOR_MARK, 23, 28
        field SPAWNER_FIRST_MARK, 25, 32
        field SPAWNER_END_MARK, 27, 36

; ThudActor.
        field ACTOR_NEXT, 0, 0
        field ACTOR_BODY, 2, 4
        field ACTOR_ROLE, 4, 8
        field ACTOR_CRUSHED, 5, 9
        field ACTOR_SOLIDS, 6, 12
        field ACTOR_NEXT_MOVING, 8, 16
        field ACTOR_OWED, 10, 20
        field ACTOR_MOVED, 11, 21
        field ACTOR_MARKS, 12, 22

; ThudSolids.
        field SOLIDS_FIRST, 0, 0
        field SOLIDS_MAP, 2, 4

; ThudCamera.
        field CAMERA_VIEW, 0, 0
        field CAMERA_DEAD_X, 8, 8
        field CAMERA_LEAD_X, 10, 10
        field CAMERA_SPEED, 12, 12
        field CAMERA_MIN_X, 13, 14
        field CAMERA_MAX_X, 17, 18

; ThudPairSlot.
        field SLOT_GAP, 0, 0
        field SLOT_ACROSS, 1, 2
        field SLOT_LENGTH, 3, 4
        field SLOT_BREADTH, 4, 5
        field SLOT_NEXT, 5, 8
        field SLOT_GROUP, 7, 12
        field SLOT_MEETS, 9, 14
        field SLOT_PREVIOUS, 10, 16
        field SLOT_SHAPE, 12, 20
        field SLOT_STATE, 14, 24
        field SLOT_BYTES, 18, 28

; ThudPairs.
        field PAIRS_COUNT, 2, 4
        field PAIRS_FULL, 4, 6
        field PAIRS_INDEXED, 5, 7
        field PAIRS_PASSED, 6, 8
        field PAIRS_RESUME_AT, 10, 12
        field PAIRS_WAIT, 14, 20
        field PAIRS_BY_Y, 15, 21
        field PAIRS_BAND_SHIFT, 17, 23
        field PAIRS_HEAD, 26, 32
        field PAIRS_BOXES, 62, 88
        field PAIRS_SLOTS, 66, 92

; ThudContact.
        field CONTACT_A, 0, 0
        field CONTACT_B, 1, 1
        field CONTACT_PHASE, 4, 4
        field CONTACT_BYTES, 8, 12

; ThudContacts.
        field CONTACTS_LIST, 0, 0
        field CONTACTS_COUNT, 2, 4

; ThudBullet.
        field BULLET_MODE, 0, 0
        field BULLET_LIFE, 2, 2
        field BULLET_BODY, 4, 4

; ThudTarget.
        field TARGET_BOX, 0, 0
        field TARGET_HIT_BY, 2, 4
        field TARGET_BYTES, 8, 12

; ThudBullets.
        field BULLETS_ROOM, 4, 8
        field BULLETS_ROOM_END, 6, 12
        field BULLETS_TARGET_END, 8, 16
        field BULLETS_REACH_X, 9, 17
        field BULLETS_REACH_Y, 10, 18
        field BULLETS_VIEW, 11, 20
        field BULLETS_POOL, 19, 28
        field BULLETS_TARGETS, 58, 68

; ThudBox, ThudRect and ThudSpawn start alike.
BOX_X = 0
BOX_W = 4
RECT_W = 4
SPAWN_BYTES = 14
POOL_END = 2
