<puzzle format="1" title="Dark target" width="14" height="7"
        intro="A crossed target must get no light at all.">
  <laser id="laser" x="1.5" y="2" angle="0" color="red" allow="rotate"/>
  <target id="it" x="11" y="2" needs="dark"/>
  <target x="11" y="5.3" needs="red"/>
  <solution>
    <rotate piece="laser" angle="19.2"/>
  </solution>
</puzzle>
