<puzzle format="1" title="Wall" width="14" height="7"
        intro="A wall stops light.">
  <laser id="laser" x="1.5" y="3.5" angle="0" color="red" allow="rotate"/>
  <wall id="it" x="8" y="2.8" width="1" height="3"/>
  <target x="12" y="6"/>
  <solution>
    <rotate piece="laser" angle="13.4"/>
  </solution>
</puzzle>
