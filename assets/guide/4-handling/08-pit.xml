<puzzle format="1" title="Pit" width="14" height="7"
        intro="Hatched floor is a pit. Light crosses it, but no piece can be put on it.">
  <pit x="7.5" y="2" width="2.6" height="3.4"/>
  <laser x="1.5" y="1.8" color="red"/>
  <mirror id="it" x="4" y="1.8" angle="45" length="2" allow="move"/>
  <target x="11" y="5.6" needs="red"/>
  <solution>
    <move piece="it" x="11" y="1.8"/>
  </solution>
</puzzle>
