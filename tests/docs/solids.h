extern ThudMap map;
extern ThudObjects objects;
extern ThudU8 frame_count;
