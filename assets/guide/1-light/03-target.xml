<puzzle format="1" title="Target" width="14" height="7"
        intro="A target wants exactly the colours that it shows: none missing, and no others. A room is won when all its targets are satisfied together for a moment.">
  <laser x="1.5" y="2" color="red"/>
  <laser id="laser" x="1.5" y="5" angle="5" color="green" allow="rotate"/>
  <target id="it" x="11" y="2" needs="red green"/>
  <solution>
    <rotate piece="laser" angle="342.5"/>
  </solution>
</puzzle>
