<puzzle format="1" title="Socket" width="14" height="7"
        intro="A socket holds one piece, and does nothing to light. A piece with a square foot stands only in sockets. Drop it on another to swap them.">
  <sockets id="board" points="5,2 8,2 5,5 8,5"/>
  <laser x="1.5" y="2" color="red"/>
  <mirror id="mirror" x="5" y="5" angle="45" length="1.6" allow="move" sockets="board"/>
  <filter id="filter" x="5" y="2" angle="90" length="1.6" passes="blue" allow="move" sockets="board"/>
  <mirror x="8" y="5" angle="45" length="1.6" sockets="board"/>
  <target x="12" y="5" needs="red"/>
  <solution>
    <swap piece="mirror" other="filter"/>
    <move piece="mirror" x="8" y="2"/>
  </solution>
</puzzle>
