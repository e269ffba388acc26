void port_send(unsigned char byte);

/* run.py stops here, and reads the byte from the stack. */
void port_send(unsigned char byte)
{
    (void)byte;
}
