<puzzle format="1" title="Filter" width="14" height="7"
        intro="A filter lets its own colours through, and stops the rest.">
  <laser x="1.5" y="2.5"/>
  <filter id="it" x="6" y="5.3" angle="90" length="2.4" passes="green" allow="move"/>
  <target x="11" y="2.5" needs="green"/>
  <solution>
    <move piece="it" x="6" y="2.5"/>
  </solution>
</puzzle>
