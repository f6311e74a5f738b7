from runout.cli.main import main

main()
