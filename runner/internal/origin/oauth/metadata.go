package oauth

import (
	"net/http"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

func (s *Server) resourceMetadata(request *wire.Request) wire.Answer {
	return document(http.StatusOK, object{
		"resource":                 ResourceOf(request),
		"authorization_servers":    []string{s.issuer},
		"scopes_supported":         s.settings.Scopes,
		"bearer_methods_supported": []string{"header"},
	})
}

// serverMetadata serves both OAuth and OpenID Connect, so it has the members that either requires.
func (s *Server) serverMetadata(tenant string) wire.Answer {
	issuer := s.issuer + tenant
	return document(http.StatusOK, object{
		"issuer":                 issuer,
		"authorization_endpoint": issuer + AuthorizationPath,
		"token_endpoint":         issuer + TokenPath,
		"registration_endpoint":  issuer + RegistrationPath,
		"jwks_uri":               issuer + "/keys",

		"scopes_supported":                               s.settings.Scopes,
		"response_types_supported":                       []string{"code"},
		"grant_types_supported":                          []string{"authorization_code", "refresh_token", "client_credentials"},
		"token_endpoint_auth_methods_supported":          s.clientAuthMethods(),
		"code_challenge_methods_supported":               []string{"S256"},
		"subject_types_supported":                        []string{"public"},
		"id_token_signing_alg_values_supported":          []string{"RS256"},
		"authorization_response_iss_parameter_supported": true,
		"client_id_metadata_document_supported":          s.settings.MetadataDocuments,
	})
}
