/* Makes a program of the comparer, where no wrapper calls it. */
int comparer_main(int argc, char **argv);

int main(int argc, char **argv)
{
    return comparer_main(argc, argv);
}
