<pack format="1" id="old"/>
