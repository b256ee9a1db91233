from deep3dsketch.cli import main

main()
