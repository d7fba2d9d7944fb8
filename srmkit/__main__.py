from srmkit.cli import main

main(prog_name="srmkit")
