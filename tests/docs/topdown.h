extern ThudMap map;
void count_step(void);
